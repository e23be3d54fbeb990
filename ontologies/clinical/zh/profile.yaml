# See ../en/profile.yaml.
age: ['(?P<amount>NUMBER)\s*(?P<unit>岁|月龄)(?![时起前后])']
years: {岁: 1, 月: 0.083333}
female: '女(?:性|孩|婴|童|[，,])'
male: '男(?:性|孩|婴|童|[，,])'
