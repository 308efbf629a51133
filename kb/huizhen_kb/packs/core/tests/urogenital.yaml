renal_biopsy:
  name: {zh: 肾穿刺活检, en: Renal biopsy}
  zh: [肾活检, 肾穿刺, 肾脏病理]
  en: [kidney biopsy]
  cost: 3
  radiation: 0
  invasiveness: 3
ct_urography:
  name: {zh: CT尿路成像, en: CT urography}
  zh: [泌尿系增强CT, 静脉(肾盂|尿路)造影]
  en: [CTU, IVU, IVP, CT urogram, intravenous (pyelogram|urogram)]
  cost: 3
  radiation: 3
  invasiveness: 1
  contrast: iodinated
  instead: [urinary_ultrasound]
  covers: [urinary_ct]
cystourethrography:
  name: {zh: 膀胱尿道造影, en: Cystourethrography}
  zh: [膀胱造影, 尿道造影]
  en: [cystogram, urethrogram, cystography, urethrography]
  cost: 2
  radiation: 2
  invasiveness: 2
ureteroscopy: {name: {zh: 输尿管镜检查, en: Ureteroscopy}, zh: [输尿管镜], cost: 3, radiation: 0, invasiveness: 3}
uroflowmetry:
  name: {zh: 尿流率及残余尿测定, en: Uroflowmetry and residual urine}
  zh: [尿流率(测定|检查)]
  en: [uroflowmetry, bladder scan]
  cost: 1
  radiation: 0
  invasiveness: 0
urodynamics:
  name: {zh: 尿动力学检查, en: Urodynamic study}
  zh: [尿(流|)动力学]
  en: [urodynamics, cystometry]
  cost: 2
  radiation: 0
  invasiveness: 2
bladder_diary: {name: {zh: 排尿日记, en: Bladder diary}, en: [voiding diary], cost: 1, radiation: 0, invasiveness: 0}
urine_cytology: {name: {zh: 尿脱落细胞学, en: Urine cytology}, cost: 1, radiation: 0, invasiveness: 0}
urine_tuberculosis_tests:
  name: {zh: 尿结核菌涂片培养及核酸, en: Urine tests for tuberculosis}
  cost: 2
  radiation: 0
  invasiveness: 0
dialysate_examination:
  name: {zh: 腹透液常规及培养, en: Dialysis effluent count and culture}
  cost: 1
  radiation: 0
  invasiveness: 0
scrotal_ultrasound:
  name: {zh: 阴囊彩超, en: Scrotal Doppler ultrasound}
  zh: [(阴囊|睾丸)(B超|超声|彩超)]
  en: [(scrotal|testicular) (ultrasound|ultrasonography)]
  cost: 1
  radiation: 0
  invasiveness: 0
semen_analysis:
  name: {zh: 精液分析, en: Semen analysis}
  zh: [精液(常规|检查)]
  cost: 1
  radiation: 0
  invasiveness: 0
prostatic_fluid_examination:
  name: {zh: 前列腺液检查, en: Expressed prostatic secretion}
  zh: [前列腺液常规]
  cost: 1
  radiation: 0
  invasiveness: 1
prostate_biopsy:
  name: {zh: 前列腺穿刺活检, en: Prostate biopsy}
  zh: [前列腺穿刺]
  cost: 3
  radiation: 0
  invasiveness: 2
gonorrhoea_chlamydia_test:
  name: {zh: 淋球菌及衣原体核酸检测, en: Gonorrhoea and chlamydia nucleic acid test}
  cost: 2
  radiation: 0
  invasiveness: 0
pelvic_examination:
  name: {zh: 妇科检查, en: Pelvic examination}
  zh: [妇检, 双合诊, 三合诊, 妇科查体]
  en: [(bimanual|speculum|pelvic) (exam|examination)]
  cost: 1
  radiation: 0
  invasiveness: 1
vaginal_swab:
  name: {zh: 阴道分泌物检查, en: Vaginal swab and microscopy}
  zh: [白带(常规|检查|化验)]
  en: [wet mount, vaginal swab]
  cost: 1
  radiation: 0
  invasiveness: 0
cervical_screening:
  name: {zh: 宫颈细胞学及HPV检测, en: Cervical cytology and HPV test}
  zh: [宫颈刮片, 液基细胞学]
  en: [TCT, pap (smear|test), cervical smear]
  cost: 2
  radiation: 0
  invasiveness: 1
colposcopy:
  name: {zh: 阴道镜及宫颈活检, en: Colposcopy and cervical biopsy}
  zh: [阴道镜, 宫颈活检]
  en: [colposcopy]
  cost: 2
  radiation: 0
  invasiveness: 2
hysteroscopy: {name: {zh: 宫腔镜检查, en: Hysteroscopy}, zh: [宫腔镜], cost: 3, radiation: 0, invasiveness: 2}
endometrial_sampling:
  name: {zh: 诊断性刮宫或内膜活检, en: Endometrial sampling}
  zh: [诊刮, 诊断性刮宫, 内膜活检]
  en: [endometrial biopsy]
  cost: 2
  radiation: 0
  invasiveness: 2
obstetric_ultrasound:
  name: {zh: 产科超声, en: Obstetric ultrasound}
  zh: [(产科|胎儿)(B超|彩超)]
  en: [fetal ultrasound]
  cost: 1
  radiation: 0
  invasiveness: 0
cardiotocography:
  name: {zh: 电子胎心监护, en: Cardiotocography}
  zh: [胎心监护]
  en: [CTG, NST, non stress test]
  cost: 1
  radiation: 0
  invasiveness: 0
obstetric_examination: {name: {zh: 产科检查, en: Obstetric examination}, cost: 1, radiation: 0, invasiveness: 1}
serum_bile_acids: {name: {zh: 血清总胆汁酸测定, en: Serum bile acid test}, cost: 1, radiation: 0, invasiveness: 0}
breast_ultrasound:
  name: {zh: 乳腺超声, en: Breast ultrasound}
  zh: [(乳腺|乳房)(B超|彩超)]
  cost: 1
  radiation: 0
  invasiveness: 0
mammography:
  name: {zh: 乳腺X线摄影, en: Mammography}
  zh: [钼靶]
  en: [mammogram]
  cost: 2
  radiation: 1
  invasiveness: 0
  instead: [breast_ultrasound]
ductoscopy: {name: {zh: 乳管镜检查, en: Mammary ductoscopy}, zh: [乳管镜], cost: 2, radiation: 0, invasiveness: 1}
blood_and_urine_routine:
  name: {zh: 血尿常规, en: Blood count and urinalysis}
  zh: [血尿便常规, 血尿粪常规]
  cost: 1
  radiation: 0
  invasiveness: 0
  covers: [cbc, urinalysis]
