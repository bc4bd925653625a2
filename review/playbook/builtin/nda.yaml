name: nda
extends: general
rules: {}
