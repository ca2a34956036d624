## Guests and new children

cabin-guest = Guest
cabin-guest-status = A guest's sums are not kept.
cabin-newcomer = Someone new
crew-guest = { $name } (guest)
