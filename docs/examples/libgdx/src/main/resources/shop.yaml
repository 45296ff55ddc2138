- id: mabel
  prompt_first: true
  prompt_desc: Talk to Mabel
  layout: vertical
  constants: {heart_price: 5, pole_price: 20, boots_price: 30}
  game_keys: [coins, max_hearts, lamps]
  callables_on_closed: met = true
  lines:
    - {id: job, Mabel: "Three lamps out, and the sun won't rise until they burn. That's your job, isn't it?", condition: "!met"}
    - {id: moths, Mabel: "A lamp takes a while to catch, and the moths hate it. Stay close and keep swinging.", condition: "!met"}
    - {id: dark, Mabel: "Still dark, I see.", condition: met & lamps == 0}
    - {id: paws, Mabel: "I can see my own paws again! How did I get here first? Tunnels, dear.", condition: lamps > 0}
  items:
    - name: Hot tea
      uid: tea
      once: true
      description: One more heart.
      note: "{0,plural,one{# coin} other{# coins}}"
      arguments: heart_price
      lock_expression: coins >= heart_price
      locked_reason: "You need {0,plural,one{# coin} other{# coins}}."
      callables_on_pressed: [coins = coins - heart_price, max_hearts = max_hearts + 1, heal()]
      lines: [{id: hot, Mabel: "Mind, it's hot."}]
    - name: Long pole
      uid: pole
      once: true
      description: Reaches further and hits twice as hard.
      note: "{0,plural,one{# coin} other{# coins}}"
      arguments: pole_price
      lock_expression: coins >= pole_price
      locked_reason: "You need {0,plural,one{# coin} other{# coins}}."
      callables_on_pressed: coins = coins - pole_price
    - name: Moth-wing boots
      uid: boots
      once: true
      description: Jump again in the air.
      note: "{0,plural,one{# coin} other{# coins}}"
      arguments: boots_price
      lock_expression: coins >= boots_price
      locked_reason: "You need {0,plural,one{# coin} other{# coins}}."
      callables_on_pressed: coins = coins - boots_price
      lines: [{id: unharmed, Mabel: "No moth was harmed. Well. Not by me."}]
    - name: I'm short of coins
      uid: riddle
      once: true
      hide_when_locked: true
      goto: riddle
    - name: Any advice?
      lines:
        - {id: shivers, Mabel: Everything out there shivers before it pounces.}
        - {id: heads, Mabel: Land on their heads if your arm gets tired.}
    - name: Goodbye
      close: true

- id: riddle
  time_limit: 8
  lines:
    - {id: wager, Mabel: "Then earn three, and be quick. What grows shorter the longer it works?"}
  items:
    - name: A road
      uid: road
      lines: [{id: wrong, Mabel: "A candle, dear. And you a lamplighter!"}]
      close: true
    - name: A candle
      uid: candle
      callables_on_pressed: coins = coins + 3
      lines: [{id: right, Mabel: "Bright one, aren't you? Here."}]
      close: true
    - name: "..."
      uid: silence
      visible: false
      on_timeout: true
      lines: [{id: slow, Mabel: "Too slow! It's a candle, and mine has just gone out."}]
      close: true
