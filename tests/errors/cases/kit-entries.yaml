kit:
  - roze
  - winds:
    names: greek
  - moves: {pionts: 12}
