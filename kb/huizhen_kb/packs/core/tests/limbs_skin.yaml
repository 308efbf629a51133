skin_scraping: {name: {zh: 皮屑镜检, en: Microscopy of a skin scraping}, zh: [刮片镜检], en: [skin scraping], cost: 1}
dermoscopy: {name: {zh: 皮肤镜, en: Dermoscopy}, en: [dermatoscopy, trichoscopy], cost: 1}
wood_lamp:
  name: {zh: 伍德灯检查, en: Wood lamp examination}
  zh: [(伍德|wood)灯]
  en: [(wood|wood's) (lamp|light)]
  cost: 1
patch_test: {name: {zh: 斑贴试验, en: Patch testing}, cost: 2}
vesicle_pcr: {name: {zh: 疱液病毒核酸检测, en: Viral PCR of blister fluid}, cost: 2}
skin_autoantibodies: {name: {zh: 疱病自身抗体检测, en: Desmoglein and BP180 antibodies}, cost: 2}
compartment_pressure: {name: {zh: 骨筋膜室测压, en: Compartment manometry}, cost: 2, invasiveness: 1}
surgical_exploration: {name: {zh: 软组织切开探查, en: Surgical exploration of soft tissue}, cost: 4, invasiveness: 3}
