generatorName: dart
additionalProperties:
  pubName: daifugo
# The generator writes invalid code for a list of lists of lists. Pass each hand as a List<String>.
schemaMappings:
  Hand: Object
typeMappings:
  Hand: Object
