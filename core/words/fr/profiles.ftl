## Guests and new children

cabin-guest = Invité
cabin-guest-status = Les calculs d’un invité ne sont pas gardés.
cabin-newcomer = Un nouvel enfant
crew-guest = { $name } (invité)
