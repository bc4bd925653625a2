name: employment
extends: general
rules: {}
