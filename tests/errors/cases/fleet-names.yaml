ships:
  - {name: Gull, hull: trimm 80}
  - {name: Tern, hull: trim 82}
  - {name: Skua, hull: trim 80, boats: [gigg]}
  - {name: Auk}
  - {name: "", hull: trim 80}
