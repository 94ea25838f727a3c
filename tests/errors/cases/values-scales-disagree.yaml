table: {cell: 1in, ground_scale: "1:1200", cell_ground: 200ft}
