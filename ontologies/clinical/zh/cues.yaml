# See ../en/cues.yaml for the notation. Model-labelled.
absent:
  before: [无, 没有, 否认, 未见, 未发现, 未出现, 未及, 未闻及, 未触及, 不伴, 排除, 从未, 未再]
  final: [阴性, 已排除]
  answer: [无, 否]
uncertain:
  before: [可能, 疑似, 怀疑, 可疑, 考虑, 不排除, 不除外]
  final: [待查, 待排, 可能]
hypothetical:
  before: [如果, 若, 如出现, 如有, 一旦, 预防, 警惕]
historical:
  before: [既往, 曾有, 曾患]
  final: [病史, 史]
family:
  before: [家族史, 家族中]
pseudo: [无明显诱因, 无诱因, 无好转, 无缓解, 无法, 无力, 若干]
stops: [但, 但是, 然而]
affirmations: [伴有, 出现了]
relatives: [母亲, 父亲, 父母, 其母, 其父, 妈妈, 爸爸, 哥哥, 弟弟, 姐姐, 妹妹, 祖父, 祖母, 爷爷, 奶奶, 舅舅, 叔叔]
reporting: [诉, 代诉, 发现, 说]
patient: [患者, 患儿, 查体]
sections:
  family: [家族史]
  allergies: [过敏史]
  medicines: [用药史, 目前用药]
  plan: [诊疗计划]
  past: [既往史]
  other: [主诉, 现病史, 查体, 体格检查, 辅助检查, 诊断]
