name: purchase
extends: general
rules: {}
