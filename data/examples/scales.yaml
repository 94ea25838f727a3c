# A hex overlay for each of the usual scales of ship models. A hex stands for 100 ft on all of them, so its
# size on paper follows from the scale: 2 in at 1:600, 1 in at 1:1200, half an inch at 1:2400.
#
#     sailloft build data/examples/scales.yaml
format: 1
title: Overlays for five scales

table: {grid: hex, cell_ground: 100ft}

kit:
  - overlay: {ground_scale: "1:600", scale_bar: yes}
  - overlay: {ground_scale: "1:700", scale_bar: yes}
  - overlay: {ground_scale: "1:1000", scale_bar: yes}
  - overlay: {ground_scale: "1:1200", scale_bar: yes}
  - overlay: {ground_scale: "1:2400", scale_bar: yes}
