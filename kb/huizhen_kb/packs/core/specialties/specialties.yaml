# The wording is how a request's `department` is recognised.
emergency: {name: {zh: 急诊科, en: Emergency}, zh: [急诊, 抢救室], en: [ED, ER]}
cardiology: {name: {zh: 心内科, en: Cardiology}, zh: [心血管, 心脏(内|外)科, 心外科], en: [cardiac, CCU]}
vascular: {name: {zh: 血管外科, en: Vascular surgery}, en: [vascular]}
respiratory: {name: {zh: 呼吸科, en: Respiratory}, zh: [呼吸, 胸外科, 肺科], en: [pulmonology, thoracic]}
gastroenterology: {name: {zh: 消化科, en: Gastroenterology}, zh: [消化, 肝病], en: [hepatology, GI]}
surgery: {name: {zh: 普外科, en: General surgery}, zh: [(普通|肝胆|胃肠|肛肠|乳腺|甲乳)(外|)科]}
neurology: {name: {zh: 神经内科, en: Neurology}, zh: [神内, 神经科]}
neurosurgery: {name: {zh: 神经外科, en: Neurosurgery}, zh: [神外, 脑外科]}
psychiatry: {name: {zh: 精神科, en: Psychiatry}, zh: [心理, 精神卫生], en: [mental health]}
orthopaedics: {name: {zh: 骨科, en: Orthopaedics}, zh: [创伤, 脊柱, 关节外科, 手外科], en: [trauma]}
rheumatology: {name: {zh: 风湿免疫科, en: Rheumatology}, zh: [风湿]}
dermatology: {name: {zh: 皮肤科, en: Dermatology}, zh: [皮肤]}
nephrology: {name: {zh: 肾内科, en: Nephrology}, zh: [肾脏, 肾病], en: [renal]}
urology: {name: {zh: 泌尿外科, en: Urology}, zh: [泌尿, 男科]}
gynaecology: {name: {zh: 妇科, en: Gynaecology}, zh: [妇产科], en: [obgyn]}
obstetrics: {name: {zh: 产科, en: Obstetrics}, zh: [妇产科], en: [obgyn, maternity]}
paediatrics: {name: {zh: 儿科, en: Paediatrics}, zh: [小儿, 新生儿, 儿童], en: [neonatology]}
infection: {name: {zh: 感染科, en: Infectious diseases}, zh: [感染, 传染, 发热门诊], en: [infection]}
haematology: {name: {zh: 血液科, en: Haematology}, zh: [血液]}
oncology: {name: {zh: 肿瘤科, en: Oncology}, zh: [肿瘤]}
endocrinology: {name: {zh: 内分泌科, en: Endocrinology}, zh: [内分泌]}
ophthalmology: {name: {zh: 眼科, en: Ophthalmology}, en: [eye]}
ent: {name: {zh: 耳鼻喉科, en: Otolaryngology}, zh: [耳鼻, 五官科], en: [ENT]}
dental: {name: {zh: 口腔科, en: Dental}, zh: [口腔, 牙科], en: [dentistry]}
