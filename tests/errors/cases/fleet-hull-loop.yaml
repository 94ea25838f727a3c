hulls:
  a: {extends: b}
  b: {extends: a}
