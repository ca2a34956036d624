## Guests and new children

cabin-guest = Gast
cabin-guest-status = Bei Gästen merke ich mir nichts.
cabin-newcomer = Ein neues Kind
crew-guest = { $name } (Gast)
