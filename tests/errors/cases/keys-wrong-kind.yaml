title: [The War]
hulls:
  - indiaman
print: a4
