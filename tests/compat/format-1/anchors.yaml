sloop: &sloop {hull: 80' trim, crew: 30}
Ships:
  - {<<: *sloop, Name: Gull}
  - {<<: *sloop, Name: Tern, Crew: 24, Hull Points: 50, cargo-capacity: 2 long tons}
---
ships:
  - {name: Skua, hull: standard 60, beam: 20 1/2'}
