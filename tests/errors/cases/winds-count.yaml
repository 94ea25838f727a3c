winds:
  coast: [Ice, Gull, Pepper]
