format: 1
print:
  paper: letter
  measured_across: 149.5mm
  measured_down: 198.5mm
  back_right: 1.5mm
  back_down: -0.5mm
