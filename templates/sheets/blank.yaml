# Any layout becomes a form to fill in by hand with `blank: yes`.
format: 1
extends: full
description: An empty form, to fill in by hand
blank: yes

blocks:
  deck_plan: {height: 30mm}
  hull: {quarters: no}
  guns: {lines: 3}
  cargo: {lines: 3}
