WITH <<earlier>>COLLECT {
  <<branches>>
} AS <<name>>
