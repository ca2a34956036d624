## Guests and new children

cabin-guest = Gast
cabin-guest-status = Van een gast wordt niets bewaard.
cabin-newcomer = Iemand nieuw
crew-guest = { $name } (gast)
