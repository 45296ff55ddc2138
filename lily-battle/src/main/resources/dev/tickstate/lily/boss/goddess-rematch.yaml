# The Goddess weaves patterns to walk through. Her guard drops for the last throw of each volley.
# Times are ticks, 60 a second. Lengths are pixels, and speeds are pixels a tick.
about: {title: lily.boss.goddess-rematch, like: goddess, health: 120, phases: 3, par: 120}

tasks:
  drift: [keep_away(2.6), finish]
  take_the_middle: ["go_to(160, 100, 2.6)", finish, stand(cast), particles("light")]
  clear_air: {wait_until: shots == 0}

  # Patterns to dodge.
  halo:
    - drift
    - stand(cast)
    - aim_fan(360, 44)
    - finish
    - {repeat: ["barbs(14, 25.7, 1.4)", turn(12.8), pause: 36], times: 3}
    - pause: 50
  spiral:
    - take_the_middle
    - aim_fan(360, 56)
    - finish
    - {repeat: ["barbs(3, 120, 1.3)", turn(23), pause: 11], times: 14}
    - pause: 60
  sunrise: [stand(windup), "burst(32, 48)", "shockwave(68, 64)", finish, pause: 10]
  rays: [drift, stand(cast), {repeat: [face_lily, "beams(5, 24, 44)", finish, pause: 8], times: 2}]
  dusk: [stand(cast), hint("lily.hint.tide"), tide(58), finish, hint(""), pause: 10]

  # Throws to return.
  pair:
    - drift
    - stand(aim)
    - hint("lily.hint.pair")
    - aim(40)
    - finish
    - pose(attack)
    - shoot(spear, 3.2)
    - pause: 10
    - turn(85)
    - shoot(seeker, 2)
    - clear_air
    - hint("")
  serve: [stand(windup), aim(30), finish, pose(attack)]
  last_spear: [stand(aim), hint("lily.hint.last"), aim(36), finish, drop_guard, "shoot(spear, 4)", clear_air]
  rally:
    - drift
    - hint("lily.hint.volley")
    - [serve, "shoot(orb, 2.6)", clear_air]
    - [serve, "shoot(orb, 3.4)", clear_air]
    - [serve, drop_guard, "shoot(orb, 4.2)", clear_air]
  volley:
    by_weight:
      - {task: [pair, last_spear], weight: 1}
      - {task: rally, weight: 2}

states:
  ready: {entry: [stand(idle), guard]}
  next: {kind: choice}
  weaving:
    entry: [guard, hint("")]
    states:
      noon:
        does:
          - by_weight:
              - {task: sunrise, when: distance < 60, weight: 3}
              - {task: halo, weight: 2}
              - {task: rays, weight: 2}
          - volley
      sunset:
        does:
          - {always_succeed: {task: sunrise, when: distance < 60}}
          - by_weight:
              - {task: spiral, weight: 3}
              - {task: dusk, when: at_wall, weight: 4}
              - {task: [rays, halo], weight: 1}
          - volley
      midnight:
        does:
          - {always_succeed: {task: sunrise, when: distance < 60}}
          - by_weight:
              - {task: [spiral, dusk], weight: 2}
              - {task: [halo, rays], weight: 2}
              - {task: [dusk, rays], when: at_wall, weight: 2}
          - volley
  roar: {entry: roar}
  fallen: {entry: [stand(stunned), hint("lily.hint.open")]}

rows:
  - {from: ready, after: 50, to: next}
  - {from: next, when: wounded, to: roar}
  - {from: next, when: phase == 1, to: noon}
  - {from: next, when: phase == 2, to: sunset}
  - {from: next, to: midnight}
  - {from: [noon, sunset, midnight], outcome: [success, failure], to: next}
  - {from: roar, after: 70, to: next}
  - {from: weaving, on: shot_taken, to: fallen}
  - {from: fallen, after: 130, to: next}
