generatorName: swift6
additionalProperties:
  projectName: Daifugo
# Without these, `deals` is a list of lists of a bare `Array`, which does not compile.
schemaMappings:
  Hand: "[String]"
typeMappings:
  Hand: "[String]"
languageSpecificPrimitives:
  - "[String]"
