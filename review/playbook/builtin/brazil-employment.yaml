name: brazil-employment
extends: general
rules: {}
