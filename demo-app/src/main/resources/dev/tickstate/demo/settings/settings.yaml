# The scene binds these numbers and keys to the saved preferences.
id: settings
enabled: true
layout: vertical
wrap: true
time_stop: false
items:
  - name: settings.volume
    description: settings.volume.text
    value: {number: volume, max: 10}
  - name: settings.music
    description: settings.music.text
    value: {number: music_volume, max: 10}
  - name: settings.language
    description: settings.language.text
    value: {number: language, options: [title.language.en, title.language.de]}
  - name: settings.theme
    description: settings.theme.text
    value:
      number: theme
      options: [title.theme.midnight, title.theme.classic, title.theme.amber, title.theme.paper]
  - name: settings.fullscreen
    uid: fullscreen
    description: settings.fullscreen.text
    toggled: true
  - name: settings.integer_scaling
    uid: integer_scaling
    description: settings.integer_scaling.text
    toggled: true
  - name: settings.shake
    uid: shake
    description: settings.shake.text
    toggled: true
  - name: settings.flashing
    uid: flashing
    description: settings.flashing.text
    toggled: true
  - name: title.controls
    description: settings.controls.text
    callables_on_pressed: open_controls()
  - name: settings.defaults
    description: settings.defaults.text
    callables_on_pressed: restore_defaults()
  - name: settings.done
    callables_on_pressed: close_menu()
