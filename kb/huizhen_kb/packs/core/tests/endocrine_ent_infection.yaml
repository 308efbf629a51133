haemoglobin_electrophoresis:
  name: {zh: 血红蛋白电泳, en: Haemoglobin electrophoresis}
  zh: [血红蛋白分析]
  en: [Hb electrophoresis]
  cost: 2
  radiation: 0
  invasiveness: 1
flow_cytometry:
  name: {zh: 流式细胞免疫分型, en: Flow cytometry}
  zh: [流式细胞, 免疫分型]
  en: [immunophenotyping]
  cost: 3
  radiation: 0
  invasiveness: 1
clotting_factor_assay:
  name: {zh: 凝血因子活性测定, en: Clotting factor assays}
  zh: [凝血因子(检测|测定)]
  en: [factor assay, mixing study]
  cost: 2
  radiation: 0
  invasiveness: 1
adamts13_assay: {name: {zh: ADAMTS13活性测定, en: ADAMTS13 assay}, cost: 3, radiation: 0, invasiveness: 1}
g6pd_assay: {name: {zh: G6PD活性测定, en: G6PD assay}, cost: 1, radiation: 0, invasiveness: 1}
lymph_node_biopsy:
  name: {zh: 淋巴结活检, en: Lymph node biopsy}
  zh: [淋巴结(穿刺|切除活检|病理)]
  en: [excisional node biopsy]
  cost: 3
  radiation: 0
  invasiveness: 2
pathogen_tests:
  name: {zh: 特异性病原抗体或核酸检测, en: Specific pathogen serology or PCR}
  zh: [病原(核酸|抗体)检测]
  en: [pathogen PCR]
  cost: 2
  radiation: 0
  invasiveness: 1
malaria_test:
  name: {zh: 疟原虫涂片及抗原检测, en: Malaria films and antigen test}
  zh: [厚(薄|)血膜]
  en: [thick and thin (film|smear), malaria rapid test]
  cost: 1
  radiation: 0
  invasiveness: 1
serum_tryptase: {name: {zh: 血清类胰蛋白酶测定, en: Serum tryptase test}, cost: 2, radiation: 0, invasiveness: 1}
allergen_tests:
  name: {zh: 过敏原检测, en: Allergen testing}
  zh: [皮肤点刺试验, 变应原检测]
  en: [skin prick test, specific IgE test]
  cost: 2
  radiation: 0
  invasiveness: 1
thyroid_scan:
  name: {zh: 甲状腺核素显像及摄碘率, en: Thyroid uptake scan}
  zh: [甲状腺(核素扫描|显像|ECT)]
  en: [thyroid scintigraphy, radioiodine scan]
  cost: 2
  radiation: 1
  invasiveness: 1
thyroid_fna:
  name: {zh: 甲状腺细针穿刺, en: Thyroid fine-needle aspiration}
  zh: [甲状腺穿刺]
  en: [thyroid FNA]
  cost: 2
  radiation: 0
  invasiveness: 2
parathyroid_scan:
  name: {zh: 甲状旁腺显像, en: Parathyroid scan}
  zh: [MIBI显像]
  en: [sestamibi scan]
  cost: 3
  radiation: 2
  invasiveness: 1
dexamethasone_suppression:
  name: {zh: 地塞米松抑制试验, en: Dexamethasone suppression test}
  cost: 2
  radiation: 0
  invasiveness: 1
acth_stimulation:
  name: {zh: ACTH兴奋试验, en: ACTH stimulation test}
  en: [synacthen test, cosyntropin test]
  cost: 2
  radiation: 0
  invasiveness: 1
hydroxyprogesterone:
  name: {zh: 17-羟孕酮测定, en: 17-hydroxyprogesterone test}
  cost: 2
  radiation: 0
  invasiveness: 1
water_deprivation:
  name: {zh: 禁水加压素试验, en: Water deprivation test}
  zh: [禁水试验]
  cost: 2
  radiation: 0
  invasiveness: 1
urine_electrolytes:
  name: {zh: 尿电解质及尿渗透压, en: Urine electrolytes and osmolality}
  zh: [尿电解质]
  en: [urine electrolytes]
  cost: 1
  radiation: 0
  invasiveness: 0
urine_porphyrins: {name: {zh: 尿卟啉检测, en: Urine porphyrin screen}, cost: 2, radiation: 0, invasiveness: 0}
vitamin_c_level: {name: {zh: 血维生素C测定, en: Vitamin C level}, cost: 2, radiation: 0, invasiveness: 1}
adrenal_ct: {name: {zh: 肾上腺CT, en: Adrenal CT}, cost: 3, radiation: 2, invasiveness: 0, instead: [abdominal_mri]}
pituitary_mri:
  name: {zh: 垂体MRI, en: Pituitary MRI}
  zh: [鞍区(MRI|磁共振), 垂体磁共振]
  cost: 3
  radiation: 0
  invasiveness: 1
  contrast: gadolinium
otoscopy:
  name: {zh: 耳镜检查, en: Otoscopy}
  zh: [耳内镜, 电耳镜]
  en: [otoscopic examination]
  cost: 1
  radiation: 0
  invasiveness: 0
audiometry:
  name: {zh: 纯音测听, en: Audiometry}
  zh: [电测听, 听力(检查|测试)]
  en: [audiogram, hearing test]
  cost: 1
  radiation: 0
  invasiveness: 0
tympanometry: {name: {zh: 声导抗, en: Tympanometry}, zh: [声阻抗], cost: 1, radiation: 0, invasiveness: 0}
positional_test:
  name: {zh: Dix-Hallpike及滚转试验检查, en: Positional testing}
  cost: 1
  radiation: 0
  invasiveness: 0
vestibular_tests:
  name: {zh: 前庭功能检查, en: Vestibular function tests}
  zh: [冷热试验, 眼震电图]
  en: [videonystagmography, caloric testing]
  cost: 2
  radiation: 0
  invasiveness: 0
nasal_endoscopy:
  name: {zh: 鼻内镜检查, en: Nasal endoscopy}
  zh: [鼻内(窥|)镜, 鼻咽镜, 前鼻镜]
  en: [nasendoscopy, rhinoscopy, nasopharyngoscopy]
  cost: 2
  radiation: 0
  invasiveness: 1
sinus_ct:
  name: {zh: 鼻窦及鼻骨CT, en: Sinus and nasal CT}
  zh: [(鼻窦|鼻骨|副鼻窦)CT]
  en: [sinus CT, CT of sinuses]
  cost: 2
  radiation: 1
  invasiveness: 0
temporal_bone_ct:
  name: {zh: 颞骨CT, en: Temporal bone CT}
  zh: [(乳突|中耳)CT]
  cost: 2
  radiation: 1
  invasiveness: 0
neck_ct:
  name: {zh: 颈部增强CT, en: Contrast CT of the neck}
  zh: [颈部CT, 喉部CT]
  en: [neck CT]
  cost: 3
  radiation: 2
  invasiveness: 1
  contrast: iodinated
  instead: [neck_mri]
neck_mri:
  name: {zh: 鼻咽及颈部MRI, en: MRI of nasopharynx and neck}
  zh: [鼻咽(部|)(MRI|磁共振)]
  cost: 3
  radiation: 0
  invasiveness: 1
  contrast: gadolinium
