id: shop
layout: vertical
game_keys: [gold]
items:
  - name: Boots
    uid: has_boots
    once: true
    lock_expression: gold >= 50
    callables_on_pressed: [gold = gold - 50, jump_higher()]
  - name: Springs
    uid: has_springs
    once: true
    lock_expression: has_boots & gold >= 20
    callables_on_pressed: [gold = gold - 20, jump_higher()]
