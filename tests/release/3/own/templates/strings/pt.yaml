page:
  next: Continue por aqui
menu:
  clube: O clube
club:
  members:
    one: "{count} sócio"
    other: "{count} sócios"
