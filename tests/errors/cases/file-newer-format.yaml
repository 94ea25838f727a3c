format: 2
fleets: []
