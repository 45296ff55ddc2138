id: ferry
numbers: {coins: 3}
callables_on_closed: met = true
lines:
  - Fog lies on the river.
  - {Ferrywoman: "A new face. Mind the rope.", condition: "!met"}
  - {Ferrywoman: "Back so soon?", condition: met}
  - Ferrywoman: The crossing is five coins.
items:
  - name: Why so dear?
    uid: asked_price
    lines:
      - Ferrywoman: The bridge fell in spring.
      - You: Just fell?
      - Ferrywoman: With a little help.
  - name: Who helped it?
    lock_expression: asked_price
    hide_when_locked: true
    goto: secret
  - name: Here are five coins.
    lock_expression: coins >= 5
    callables_on_pressed: coins = coins - 5
    lines: [She bites each one.]
    goto: crossing
  - name: I will swim.
    close: true
    lines:
      - Ferrywoman: The pike will be glad.
      - You decide to think it over.
---
id: secret
cancellable: false
lines:
  - She looks up and down the bank.
  - Ferrywoman: My brother owns a saw.
  - Ferrywoman: What will you do about it?
items:
  - name: Nothing, for two coins.
    callables_on_pressed: coins = coins + 2
    goto: ferry
    lines:
      - Ferrywoman: A fellow professional.
      - She counts them out slowly.
  - name: Tell the reeve.
    goto: crossing
    lines:
      - Ferrywoman: He lives on the far side.
      - You: Then take me there.
      - She thinks, and unties the rope.
---
id: crossing
lines:
  - The boat slides into the fog.
  - {Ferrywoman: "Hands inside.", tags: [stern]}
  - Something large turns over in the water.
  - You: Was that a pike?
  - Ferrywoman: That was my brother.
  - You keep your hands inside.
  - The far bank comes into view.
