generatorName: dart
additionalProperties:
  pubName: daifugo
