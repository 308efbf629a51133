cranial_ultrasound:
  name: {zh: 经前囟颅脑超声, en: Cranial ultrasound}
  zh: [(头颅|颅脑)(B超|彩超)]
  cost: 1
  radiation: 0
  invasiveness: 0
bone_age_xray: {name: {zh: 骨龄片, en: Bone age radiograph}, cost: 1, radiation: 1, invasiveness: 0}
meckel_scan: {name: {zh: 高锝酸盐腹部显像, en: Pertechnetate scintigraphy}, cost: 3, radiation: 2, invasiveness: 1}
rotavirus_test: {name: {zh: 粪便轮状病毒检测, en: Stool rotavirus test}, cost: 1, radiation: 0, invasiveness: 0}
blood_amino_acids:
  name: {zh: 血氨基酸分析, en: Blood amino acid analysis}
  zh: [血串联质谱]
  cost: 2
  radiation: 0
  invasiveness: 0
elimination_challenge:
  name: {zh: 饮食回避及激发试验, en: Food elimination and challenge}
  cost: 1
  radiation: 0
  invasiveness: 1
growth_assessment: {name: {zh: 体格生长评估, en: Growth assessment}, cost: 1, radiation: 0, invasiveness: 0}
