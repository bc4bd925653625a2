name: lease
extends: general
rules: {}
