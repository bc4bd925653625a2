name: licence
extends: general
rules: {}
