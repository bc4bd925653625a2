name: sales
extends: general
rules: {}
