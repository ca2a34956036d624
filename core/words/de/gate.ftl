## The gate. `gate-request` is never spoken.

gate-status = Hol einen Erwachsenen!
gate-link-status = Hol zum Verbinden einen Erwachsenen!
gate-request = Tippen Sie der Reihe nach das Wort aus jedem Gebiet: { $fields }.
gate-wait-seconds = Das stimmte nicht. Der nächste Versuch geht in { $seconds } s.
gate-wait-minutes = Das stimmte nicht. Der nächste Versuch geht in { $minutes } Minuten.
gate-pin-request = Hierfür braucht es die PIN eines Erwachsenen.
gate-pin-wrong = Der letzte Versuch stimmte nicht. Hierfür braucht es die PIN eines Erwachsenen.
gate-pin-type = PIN eingeben
gate-pin-forgot = PIN vergessen
gate-pin-later = Tun Sie das an einem späteren Tag noch einmal, dann wird die PIN entfernt. Sonst geht nichts verloren.

## The gate's fields. Each has four words that any adult can place and a child of nine can't, and that fit no other field.

gate-banking = Bankwesen
gate-banking-words = Hypothek, Tilgung, Lastschrift, Rendite
gate-law = Justiz
gate-law-words = Plädoyer, Meineid, Schöffe, Tatbestand
gate-medicine = Medizin
gate-medicine-words = Biopsie, Ischias, Thrombose, Dialyse
gate-engines = Autos
gate-engines-words = Vergaser, Nockenwelle, Keilriemen, Achsschenkel
gate-politics = Politik
gate-politics-words = Referendum, Koalition, Fraktion, Plenum
gate-cooking = Kochen
gate-cooking-words = Marinade, Béchamel, Estragon, blanchieren
gate-fabrics = Stoffe
gate-fabrics-words = Flanell, Chiffon, Tweed, Viskose
gate-building = Hausbau
gate-building-words = Estrich, Gaube, Sparren, Rigips

## The PIN

pin = PIN
pin-offer = Auf diesem Gerät stehen Namen von Kindern. Eine PIN hält andere davon fern.
pin-note = Die PIN ersetzt die Aufgabe mit den Wörtern. Wenn Sie sie vergessen, warten Sie bis zu einem späteren Tag und verlieren nichts.
pin-set = PIN festlegen
pin-change = PIN ändern oder entfernen
pin-digits = PIN (vier Ziffern)
pin-again = Noch einmal
pin-save = PIN speichern
pin-remove = PIN entfernen
pin-impossible = Eine PIN besteht aus vier Ziffern von 0 bis 9.
pin-differs = Die beiden PINs sind verschieden.
