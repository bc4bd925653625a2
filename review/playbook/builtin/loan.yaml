name: loan
extends: general
rules: {}
