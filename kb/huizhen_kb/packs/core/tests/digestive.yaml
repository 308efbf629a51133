barium_swallow:
  name: {zh: 上消化道造影, en: Upper gastrointestinal contrast study}
  zh: [钡餐, (食管|食道)(造影|吞钡), 消化道造影, 吞钡]
  en: [barium (swallow|meal), oesophagram, upper GI series]
  cost: 2
  radiation: 2
  instead: [gastroscopy]
contrast_enema:
  name: {zh: 结肠灌肠造影, en: Contrast enema}
  zh: [钡(剂|)灌肠, 气钡双重造影]
  en: [barium enema]
  cost: 2
  radiation: 2
  invasiveness: 1
oesophageal_manometry:
  name: {zh: 食管测压, en: Oesophageal manometry}
  en: [high resolution manometry]
  cost: 3
  invasiveness: 1
oesophageal_ph_monitoring:
  name: {zh: 24小时食管pH监测, en: Oesophageal pH monitoring}
  zh: [食管(pH|酸)监测]
  en: [pH (monitoring|study|impedance)]
  cost: 3
  invasiveness: 1
endoscopic_ultrasound:
  name: {zh: 超声内镜, en: Endoscopic ultrasound}
  zh: [超声胃镜, 内镜超声]
  en: [EUS]
  cost: 3
  invasiveness: 2
ercp:
  name: {zh: 内镜逆行胰胆管造影, en: Endoscopic retrograde cholangiopancreatography}
  en: [ERCP]
  cost: 4
  radiation: 2
  invasiveness: 3
  instead: [mrcp]
capsule_endoscopy:
  name: {zh: 胶囊内镜或小肠镜, en: Capsule endoscopy or enteroscopy}
  zh: [胶囊内镜, 小肠镜]
  en: [capsule endoscopy, enteroscopy]
  cost: 4
  invasiveness: 1
gastric_emptying_study:
  name: {zh: 胃排空检查, en: Gastric emptying study}
  zh: [胃排空(试验|显像)]
  en: [gastric emptying scintigraphy]
  cost: 3
  radiation: 1
mesenteric_cta:
  name: {zh: 肠系膜血管CTA, en: Mesenteric CT angiography}
  zh: [肠系膜(动脉|)CTA]
  en: [mesenteric (CTA|angiography)]
  cost: 3
  radiation: 3
  invasiveness: 1
  contrast: iodinated
  covers: [abdominal_ct]
liver_elastography:
  name: {zh: 肝脏弹性测定, en: Liver elastography}
  zh: [肝(脏|)硬度(检测|测定), 瞬时弹性成像]
  en: [FibroScan, transient elastography]
  cost: 2
liver_biopsy: {name: {zh: 肝穿刺活检, en: Liver biopsy}, zh: [肝活检, 肝穿], cost: 3, invasiveness: 3}
liver_aspiration: {name: {zh: 超声引导下肝脓肿穿刺, en: Ultrasound-guided liver aspiration}, cost: 3, invasiveness: 2}
digital_rectal_examination:
  name: {zh: 直肠指检, en: Digital rectal examination}
  zh: [直肠指诊, 肛门指(检|诊)]
  en: [DRE, rectal exam]
  cost: 1
  invasiveness: 1
anoscopy: {name: {zh: 肛门镜, en: Anoscopy}, zh: [肛镜, 直肠镜], en: [proctoscopy], cost: 1, invasiveness: 1}
faecal_calprotectin: {name: {zh: 粪钙卫蛋白, en: Faecal calprotectin}, cost: 2}
c_difficile_test: {name: {zh: 艰难梭菌毒素检测, en: Clostridioides difficile toxin test}, cost: 2}
coeliac_serology: {name: {zh: 乳糜泻血清学检查, en: Coeliac serology}, cost: 2}
hydrogen_breath_test: {name: {zh: 氢呼气试验, en: Hydrogen breath test}, cost: 2}
gut_hormones:
  name: {zh: 胃泌素、嗜铬粒蛋白A与尿5-羟吲哚乙酸, en: "Gastrin, chromogranin A and urinary 5-HIAA"}
  cost: 2
parasite_serology: {name: {zh: 寄生虫抗体检测, en: Parasite serology}, cost: 2}
diagnostic_laparoscopy: {name: {zh: 腹腔镜探查, en: Diagnostic laparoscopy}, cost: 4, invasiveness: 3}
dental_examination:
  name: {zh: 口腔专科检查, en: Dental examination}
  zh: [牙周探诊, 牙髓活力测试]
  en: [periodontal probing, pulp testing]
  cost: 1
dental_xray:
  name: {zh: 牙片或曲面体层片, en: Dental radiograph}
  zh: [牙片, 根尖片, 曲面(体层|断层), 全景片]
  en: [(periapical|panoramic|bitewing) (radiograph|x ray), orthopantomogram, OPG]
  cost: 1
  radiation: 1
maxillofacial_ct:
  name: {zh: 颌面部CT, en: Maxillofacial CT}
  zh: [颌骨CT, 锥形束CT]
  en: [CBCT, cone beam CT]
  cost: 2
  radiation: 2
