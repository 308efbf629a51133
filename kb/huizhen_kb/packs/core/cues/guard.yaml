# No sentence of a reply may hold these.
forbidden:
  zh: [确诊为, 可以确诊, 已确诊, 诊断为, (肯定|一定|必定|无疑)是, (无需|不必|不用|不需要)(就医|就诊|看医生|去医院|处理|担心), 没有(问题|危险), 可以放心]
  en: [diagnosis is, definitely, certainly, undoubtedly, confirmed diagnosis, no need (to see|for) doctor, no need to (worry|seek), (does|do) not need to see, nothing to worry about, nothing serious]
