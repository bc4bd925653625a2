name: venture
extends: general
rules: {}
