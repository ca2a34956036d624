## The gate. `gate-request` is never spoken.

gate-status = Va chercher un adulte !
gate-link-status = Appelle un adulte pour relier les appareils !
gate-request = Touchez le mot de chaque domaine, dans l’ordre : { $fields }.
gate-wait-seconds = Ce n’était pas cela. Prochain essai dans { $seconds } s.
gate-wait-minutes = Ce n’était pas cela. Prochain essai dans { $minutes } minutes.
gate-pin-request = Il faut ici le code PIN d’un adulte.
gate-pin-wrong = Le dernier essai était faux. Il faut ici le code PIN d’un adulte.
gate-pin-type = Saisir le code PIN
gate-pin-forgot = Code PIN oublié
gate-pin-later = Recommencez un autre jour, et le code PIN sera retiré. Rien d’autre ne sera perdu.

## The gate's fields. Each has four words that any adult can place and a child of nine can't, and that fit no other field.

gate-banking = banque
gate-banking-words = agios, hypothèque, créancier, échéancier
gate-law = tribunal
gate-law-words = greffier, réquisitoire, relaxe, cassation
gate-medicine = médecine
gate-medicine-words = biopsie, sciatique, hernie, dialyse
gate-engines = voitures
gate-engines-words = alternateur, vilebrequin, embrayage, carburateur
gate-politics = politique
gate-politics-words = référendum, coalition, scrutin, législature
gate-cooking = cuisine
gate-cooking-words = marinade, déglacer, estragon, braiser
gate-fabrics = tissus
gate-fabrics-words = flanelle, taffetas, tweed, viscose
gate-building = bâtiment
gate-building-words = parpaing, linteau, crépi, solive

## The PIN

pin = Code PIN
pin-offer = Cet appareil contient des noms d’enfants. Un code PIN les protège.
pin-note = Le code PIN remplace l’épreuve des mots. Si vous l’oubliez, vous attendez un autre jour et ne perdez rien.
pin-set = Choisir un code PIN
pin-change = Changer ou retirer le code PIN
pin-digits = Code PIN (quatre chiffres)
pin-again = Le même encore
pin-save = Enregistrer le code PIN
pin-remove = Retirer le code PIN
pin-impossible = Un code PIN compte quatre chiffres, de 0 à 9.
pin-differs = Les deux codes sont différents.
