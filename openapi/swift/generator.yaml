generatorName: swift6
additionalProperties:
  projectName: Daifugo
