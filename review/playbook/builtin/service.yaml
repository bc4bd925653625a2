name: service
extends: general
rules: {}
