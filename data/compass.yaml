# The 32 points and the 12 winds, with the pattern of steps that stands for each on a grid.
# The patterns are house rules from ohthesubhumanity.blogspot.com.
compass:
  points:
    N: {name: North, hex_vertical: A, hex_horizontal: E/F, square: N}
    NbE: {name: North by East, hex_vertical: 4A1B, hex_horizontal: 2F1E, square: 3N 1NE}
    NNE: {name: North-northeast, hex_vertical: 2A1B1A1B, hex_horizontal: 5F1E, square: 1N 1NE}
    NEbN: {name: Northeast by North, hex_vertical: 1A1B, hex_horizontal: F, square: 2NE 1N}
    NE: {name: Northeast, hex_vertical: 1A3B, hex_horizontal: 1A3F, square: NE}
    NEbE: {name: Northeast by East, hex_vertical: B, hex_horizontal: 1A1F, square: 2NE 1E}
    ENE: {name: East-northeast, hex_vertical: 5B1C, hex_horizontal: 2A1F1A1F, square: 1E 1NE}
    EbN: {name: East by North, hex_vertical: 2B1C, hex_horizontal: 4A1F, square: 3E 1NE}
    E: {name: East, hex_vertical: B/C, hex_horizontal: A, square: E}
    EbS: {name: East by South, hex_vertical: 2C1B, hex_horizontal: 4A1B, square: 3E 1SE}
    ESE: {name: East-southeast, hex_vertical: 5C1B, hex_horizontal: 2A1B1A1B, square: 1E 1SE}
    SEbE: {name: Southeast by East, hex_vertical: C, hex_horizontal: 1A1B, square: 2SE 1E}
    SE: {name: Southeast, hex_vertical: 1D3C, hex_horizontal: 1A3B, square: SE}
    SEbS: {name: Southeast by South, hex_vertical: 1D1C, hex_horizontal: B, square: 2SE 1S}
    SSE: {name: South-southeast, hex_vertical: 2D1C1D1C, hex_horizontal: 5B1C, square: 1S 1SE}
    SbE: {name: South by East, hex_vertical: 4D1C, hex_horizontal: 2B1C, square: 3S 1SE}
    S: {name: South, hex_vertical: D, hex_horizontal: B/C, square: S}
    SbW: {name: South by West, hex_vertical: 4D1E, hex_horizontal: 2C1B, square: 3S 1SW}
    SSW: {name: South-southwest, hex_vertical: 2D1E1D1E, hex_horizontal: 5C1B, square: 1S 1SW}
    SWbS: {name: Southwest by South, hex_vertical: 1D1E, hex_horizontal: C, square: 2SW 1S}
    SW: {name: Southwest, hex_vertical: 1D3E, hex_horizontal: 1D3C, square: SW}
    SWbW: {name: Southwest by West, hex_vertical: E, hex_horizontal: 1D1C, square: 2SW 1W}
    WSW: {name: West-southwest, hex_vertical: 5E1F, hex_horizontal: 2D1C1D1C, square: 1W 1SW}
    WbS: {name: West by South, hex_vertical: 2E1F, hex_horizontal: 4D1C, square: 3W 1SW}
    W: {name: West, hex_vertical: E/F, hex_horizontal: D, square: W}
    WbN: {name: West by North, hex_vertical: 2F1E, hex_horizontal: 4D1E, square: 3W 1NW}
    WNW: {name: West-northwest, hex_vertical: 5F1E, hex_horizontal: 2D1E1D1E, square: 1W 1NW}
    NWbW: {name: Northwest by West, hex_vertical: F, hex_horizontal: 1D1E, square: 2NW 1W}
    NW: {name: Northwest, hex_vertical: 1A3F, hex_horizontal: 1D3E, square: NW}
    NWbN: {name: Northwest by North, hex_vertical: 1A1F, hex_horizontal: E, square: 2NW 1N}
    NNW: {name: North-northwest, hex_vertical: 2A1F1A1F, hex_horizontal: 5E1F, square: 1N 1NW}
    NbW: {name: North by West, hex_vertical: 4A1F, hex_horizontal: 2E1F, square: 3N 1NW}
  winds:
    N: {name: North, hex_vertical: A, hex_horizontal: E/F}
    NE: {name: Northeast, hex_vertical: A/B, hex_horizontal: F}
    EN: {name: Eastnorth, hex_vertical: B, hex_horizontal: F/A}
    E: {name: East, hex_vertical: B/C, hex_horizontal: A}
    ES: {name: Eastsouth, hex_vertical: C, hex_horizontal: A/B}
    SE: {name: Southeast, hex_vertical: C/D, hex_horizontal: B}
    S: {name: South, hex_vertical: D, hex_horizontal: B/C}
    SW: {name: Southwest, hex_vertical: D/E, hex_horizontal: C}
    WS: {name: Westsouth, hex_vertical: E, hex_horizontal: C/D}
    W: {name: West, hex_vertical: E/F, hex_horizontal: D}
    WN: {name: Westnorth, hex_vertical: F, hex_horizontal: D/E}
    NW: {name: Northwest, hex_vertical: F/A, hex_horizontal: E}
