generatorName: typescript-fetch
additionalProperties:
  importFileExtension: .js # Node resolves no import without one
