# What every enemy does after a blow. It is harmless until it has recovered.
constants: {stun: 20}
states:
  reeling: {entry: [take_blow(payload), pose(stunned)], does: drift}
  recovered: {kind: exit_point}
  beaten: {kind: exit_point}
rows:
  - {from: reeling, after: 6, when: health <= 0, to: beaten}
  - {from: reeling, after: stun, to: recovered}
