id: mabel
prompt_first: true
prompt_desc: Talk to Mabel
layout: vertical
constants: {heart_price: 5, pole_price: 20, boots_price: 30}
game_keys: [coins, max_hearts, lamps]
callables_on_closed: met = true
lines:
  - {Mabel: "Three lamps out, and the sun won't rise until they burn. That's your job, isn't it?", condition: "!met"}
  - {Mabel: "A lamp takes a while to catch, and the moths hate it. Stay close and keep swinging.", condition: "!met"}
  - {Mabel: "Still dark, I see.", condition: met & lamps == 0}
  - {Mabel: "I can see my own paws again! How did I get here first? Tunnels, dear.", condition: lamps > 0}
items:
  - name: Hot tea
    uid: tea
    once: true
    description: One more heart.
    note: "{0} coins"
    arguments: heart_price
    lock_expression: coins >= heart_price
    locked_reason: You need {0} coins.
    callables_on_pressed: [coins = coins - heart_price, max_hearts = max_hearts + 1, heal()]
    lines: [{Mabel: "Mind, it's hot."}]
  - name: Long pole
    uid: pole
    once: true
    description: Reaches further and hits twice as hard.
    note: "{0} coins"
    arguments: pole_price
    lock_expression: coins >= pole_price
    locked_reason: You need {0} coins.
    callables_on_pressed: coins = coins - pole_price
  - name: Moth-wing boots
    uid: boots
    once: true
    description: Jump again in the air.
    note: "{0} coins"
    arguments: boots_price
    lock_expression: coins >= boots_price
    locked_reason: You need {0} coins.
    callables_on_pressed: coins = coins - boots_price
    lines: [{Mabel: "No moth was harmed. Well. Not by me."}]
  - name: Any advice?
    lines:
      - Mabel: Everything out there shivers before it pounces.
      - Mabel: Land on their heads if your arm gets tired.
  - name: Goodbye
    close: true
