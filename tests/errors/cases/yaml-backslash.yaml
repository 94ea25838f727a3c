include: "fleet\ships.csv"
