# Names for the winds, clockwise from north. The English names are in compass.yaml.
winds:
  mediterranean: [Tramontane, Greco, Levante, Sirocco, Ostro, Libeccio, Ponente, Mistral]
  italian: [Tramontana, Greco, Levante, Scirocco, Ostro, Libeccio, Ponente, Maestro]
  greek:
    - {name: Aparctias, script: ἀπαρκτίας}
    - {name: Boreas, script: βορέας}
    - {name: Caecias, script: καικίας}
    - {name: Apeliotes, script: ἀπηλιώτης}
    - {name: Eurus, script: εὖρος}
    - {name: Euronotos, script: εὐρόνοτος}
    - {name: Notos, script: νότος}
    - {name: Libonotos, script: λιβόνοτος}
    - {name: Lips, script: λίψ}
    - {name: Zephyrus, script: ζέφυρος}
    - {name: Argestes, script: ἀργέστης}
    - {name: Thrascias, script: θρασκίας}
  latin: [Septentrio, Aquilo, Caecias, Subsolanus, Vulturnus, Euronotus,
    Auster, Libonotus, Africus, Favonius, Corus, Thrascias]
  # From Einhard, Vita Karoli 29.
  frankish: [Nordroni, Nordostroni, Ostnordroni, Ostroni, Ostsundroni, Sundostroni,
    Sundroni, Sundwestroni, Westsundroni, Westroni, Westnordroni, Nordwestroni]
