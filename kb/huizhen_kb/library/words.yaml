# What the library knows of how documents are worded. Each entry is a regular expression. Text is folded
# first (lower case, half width, simplified characters), and Chinese is matched without spaces.

# Numbered headings, outermost first.
headings:
  - 第[一二三四五六七八九十百\d]+(章|篇|部分)|附\s*录\s*[a-z\d一二三四五六七八九十]|(chapter|appendix)\s+[a-z\d]{1,3}\b
  - 第[一二三四五六七八九十百\d]+节
  - '[一二三四五六七八九十]+[、.]'
  - \([一二三四五六七八九十]+\)
  - \d{1,2}\s+(?=[\u4e00-\u9fff]{2})(?!小时|分钟|个月)
  - \d{1,2}\.\d{1,2}\s+(?=[\u4e00-\u9fff]{2}|[a-z]{5})(?!小时|分钟|个月)

# How the name of a body that issues documents ends, or begins.
issuer:
  - '[\u4e00-\u9fff]{2,30}(委员会|办公厅|卫生部|管理局|医学会|学会|协会|分会|医院|学组|中心)(发布)?'
  - (issued|published) by:? .{3,100}

year:
  - (?<!\d)(19[5-9]\d|20\d\d)(?=\s*年?\s*(版|修订|\))|-\d\d-\d\d\s*发布|\s*年\s*\d{1,2}\s*月(\s*\d{1,2}\s*日)?$)
  - (?<=, )(19[5-9]\d|20\d\d)$

strength:
  - '[iⅰⅱⅲⅳ1-4一二三四]{1,3}[ab]?\s*[级类]\s*推\s*荐(\s*[,;、]\s*[a-d]\s*级\s*证\s*据)?'
  - 推荐(等级|级别|强度)\s*:?\s*[a-diⅰⅱⅲ1-4强弱]{1,3}[ab]?[级类]?(\s*[,;、]\s*证据(等级|级别|水平|质量)\s*:?\s*[a-diⅰⅱⅲ1-4高中低]{1,3}级?)?
  - (?<=[(,])(强|弱)推荐
  - recommendation\s+category:?\s+[ab]\b([,;]\s+evidence\s+type:?\s+[1-4])?
  - class\s+(i{1,3}|[123])[ab]?[,;]\s+level(\s+of\s+evidence)?:?\s+[abc]\b
  - (?<=\()(strong|weak|conditional)\s+recommendation([,;]\s+(very\s+)?(high|moderate|low)[- ](quality|certainty)(\s+(of\s+)?evidence)?)?

# What is left of a title or heading without these is its subject.
not_subject:
  - \([^()]*\)
  - ^(第[一二三四五六七八九十百\d]+[章节篇]|[一二三四五六七八九十]+、)
  - ^(中国|成人|儿童|小儿)+
  - (中国|多学科|基层|急诊|临床|规范化|诊断|诊疗|诊治|治疗|防治|管理|处理|实践|专家|[与和及])*(路径|指南|规范|共识|常规|流程|标准|方案)\s*$
  - ^(clinical |practice )*(guidelines?|protocol|pathway|recommendations) (for|on) (the )?((diagnosis|management|treatment|evaluation|and) )*(of )?
  - ( clinical| practice)* (guidelines?|protocol|pathway)\s*$
  - ( in (adults|children))\s*$

# Whom a title, heading, department or sentence is restricted to.
populations:
  newborns: [新生儿, 早产儿, \b(newborns?|neonat\w+|preterm)\b]
  children: [儿童, 小儿, 儿科, 患儿, 婴, 幼儿, 年长儿, 青少年, '\b(child|children|childhood|pa?ediatrics?|infants?|infantile|bab(y|ies)|toddlers?|kids|teens?|adolescents?|juvenile|boys|girls)\b']
  adults: [成人, 成年, \badults?\b]
  older: [老年, 高龄, '\b(elderly|seniors?|older (adults|people|patients))\b', seniorhealth]
  pregnant: [妊娠, 孕, \bpregnan\w+]
  women: [女性, 妇女, \b(women|woman|females?)\b]
  men: [男性, \b(men|man|males?)\b]

# Headings under which a document says how a condition presents, and how it is investigated.
presentation: [诊断, 临床(表现|特征|特点), 症状, 体征, '\b(symptoms?|signs|presentation|clinical features|diagnosis|information)\b']
investigation: [诊断, 检查, 评估, '\b(tests|investigations?|diagnosis|work-?up|evaluation)\b']
# Under any other heading, a sentence that names a test backs it only if it has one of these.
testing: [确诊, 诊断, '\b(diagnos\w+|confirm\w*)\b']
# Headings under which it speaks of something else.
elsewhere: [鉴别, 并发症, 不良反应, 参考文献, '\b(differential|complications|adverse|side effects|references)\b']

# A sentence with one of these does not simply state a feature of the condition, or a test for it.
asides:
  - \?
  - '^(- [a-z]+s?,|[2-9] ?[^.)、 ]|\([^\d一二三四五六七八九十])'  # the middle of a list, or a remark
  - human phenotype ontology
  - 鉴别|除外|排除|区别|误诊|不同于|而非|不是|并非|副作用|不良反应|并发症|术后|治疗后|禁忌|不推荐|不建议|不宜|不必|无需|不需|不能|不作为|少见|罕见|很少|damaged text
  - '\b(other (conditions|causes|diseases|disorders|problems|illnesses|health|medical)|rul(e|es|ing) out|mistaken|confused with|mimics?|similar|unlike|differen\w+|instead|rather than|rare(ly)?|seldom|uncommon|at risk)\b'
  - '\b(side effects?|complications?|treat(s|ed|ing|ments?)?|therap(y|ies)|medicines?|medications?|surgery|vaccines?|prevent\w*|reliev\w+|research\w*|studies)\b'
  - "\\b(not|never|cannot|no longer)\\b|n't\\b"
