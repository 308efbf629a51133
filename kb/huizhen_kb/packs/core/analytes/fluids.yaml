# Urine, stool and cerebrospinal fluid. Model-authored ranges. `local` names count only within a report on that specimen.
urine_protein:
  name: {zh: 尿蛋白, en: Urine protein}
  en: [urinary protein]
  terse: [proteinuria, 蛋白尿]
  local: [蛋白, 蛋白质, protein, PRO, albumin]
  specimen: urine
  test: urinalysis
  qualitative: true
  unit: g/L
  possible: [0, 60]
  ranges: [{ages: [0, 150], high: 0.15}]
  high: [proteinuria]
  grades: {heavy_proteinuria: {at_least: 3, pluses: 3}}
urine_protein_daily:
  name: {zh: 24小时尿蛋白, en: 24-hour urine protein}
  zh: [尿蛋白, 24h尿蛋白]
  en: [urine protein, urinary protein]
  terse: [proteinuria, 蛋白尿]
  local: [蛋白, protein]
  specimen: urine
  test: urine_protein
  unit: g/d
  units: {g: 1, mg: 0.001}
  possible: [0, 60]
  ranges: [{ages: [0, 150], high: 0.15}]
  high: [proteinuria]
  grades: {heavy_proteinuria: {at_least: 3.5}}
urine_albumin_ratio:
  name: {zh: 尿白蛋白肌酐比, en: Urine albumin-creatinine ratio}
  zh: [尿(微量|)白蛋白/肌酐]
  en: [UACR]
  terse: [ACR]
  specimen: urine
  test: urine_protein
  unit: mg/g
  units: {mg/mmol: 8.84}
  possible: [0, 30000]
  ranges: [{ages: [0, 150], high: 30}]
  high: [microalbuminuria]
  grades: {proteinuria: {at_least: 300}}
  denies: [microalbuminuria]
urine_red_cells:
  name: {zh: 尿红细胞, en: Urine red cells}
  local: [红细胞, RBC, red (blood|) cell, erythrocyte]
  specimen: urine
  test: urinalysis
  qualitative: true
  unit: /HP
  units: {/μL: 0.18}
  possible: [0, 50000]
  likely: [0, 150]
  ranges: [{ages: [0, 150], high: 3}]
  high: [microscopic_haematuria]
urine_blood:
  name: {zh: 尿隐血, en: Urine blood}
  zh: [尿潜血]
  local: [隐血, 潜血, blood, BLD, ERY]
  specimen: urine
  test: urinalysis
  qualitative: true
  high: [microscopic_haematuria]
  not_in: [blood (culture|pressure cuff)]
urine_white_cells:
  name: {zh: 尿白细胞, en: Urine white cells}
  local: [白细胞, 脓细胞, 脓球, WBC, LEU, white (blood|) cell, leukocyte, leucocyte, pus cell]
  specimen: urine
  test: urinalysis
  qualitative: true
  unit: /HP
  units: {/μL: 0.18}
  possible: [0, 50000]
  likely: [0, 150]
  ranges: [{ages: [0, 150], high: 5}]
  high: [pyuria]
urine_esterase:
  name: {zh: 尿白细胞酯酶, en: Leukocyte esterase}
  en: [leucocyte esterase]
  local: [白细胞酯酶]
  specimen: urine
  test: urinalysis
  qualitative: true
  high: [pyuria]
urine_nitrite:
  name: {zh: 尿亚硝酸盐, en: Urine nitrite}
  zh: [亚硝酸盐]
  en: [nitrite]
  local: [NIT]
  specimen: urine
  test: urinalysis
  qualitative: true
  high: [nitrite_positive]
urine_bacteria:
  name: {zh: 尿细菌, en: Urine bacteria}
  local: [细菌, bacteria]
  specimen: urine
  test: urinalysis
  qualitative: true
  high: [bacteriuria]
urine_glucose:
  name: {zh: 尿糖, en: Urine glucose}
  local: [葡萄糖, 糖, glucose, GLU, sugar]
  specimen: urine
  test: urinalysis
  qualitative: true
  unit: mmol/L
  units: {mg/dL: 0.0555}
  possible: [0, 500]
  ranges: [{ages: [0, 150], high: 0.8}]
  high: [glycosuria]
urine_ketones:
  name: {zh: 尿酮体, en: Urine ketones}
  zh: [尿酮]
  local: [酮体, ketone, KET]
  specimen: urine
  test: urinalysis
  qualitative: true
  unit: mmol/L
  possible: [0, 30]
  ranges: [{ages: [0, 150], high: 0.4}]
  high: [ketonuria]
urine_bilirubin:
  name: {zh: 尿胆红素, en: Urine bilirubin}
  local: [胆红素, bilirubin, BIL]
  specimen: urine
  test: urinalysis
  qualitative: true
  high: [bilirubinuria]
urobilinogen:
  name: {zh: 尿胆原, en: Urobilinogen}
  local: [URO]
  specimen: urine
  test: urinalysis
  qualitative: true
  high: [raised_urobilinogen]
urine_specific_gravity:
  name: {zh: 尿比重, en: Urine specific gravity}
  local: [比重, specific gravity, SG]
  specimen: urine
  test: urinalysis
  unit: ratio
  possible: [1, 1.06]
  ranges: [{ages: [0.08, 150], low: 1.006, high: 1.03}]
  low: [dilute_urine]
  high: [concentrated_urine]
urine_ph:
  name: {zh: 尿pH, en: Urine pH}
  local: [酸碱度, pH]
  specimen: urine
  test: urinalysis
  unit: pH
  possible: [4, 9.5]
  ranges: [{ages: [0, 150], low: 4.5, high: 8}]
urine_osmolality:
  name: {zh: 尿渗透压, en: Urine osmolality}
  local: [渗透压, osmolality]
  specimen: urine
  test: osmolality
  unit: mOsm/kg
  units: {mOsm/L: 1, mmol/L: 1}
  possible: [20, 1600]
  ranges: [{ages: [0.08, 150], low: 300, high: 1000}]
  low: [dilute_urine]
  high: [concentrated_urine]
urine_amylase:
  name: {zh: 尿淀粉酶, en: Urine amylase}
  local: [淀粉酶]
  specimen: urine
  test: amylase_lipase
  unit: U/L
  possible: [0, 200000]
  ranges: [{ages: [1, 150], high: 600}]
  high: [raised_amylase]
  denies: []
bence_jones:
  name: {zh: 本周蛋白, en: Bence Jones protein}
  zh: [本-周(氏|)蛋白]
  specimen: urine
  test: protein_electrophoresis
  qualitative: true
  high: [bence_jones_protein]
faecal_occult_blood:
  name: {zh: 粪便隐血, en: Faecal occult blood}
  zh: [(大便|便|粪|粪便)(隐|潜)血, (隐|潜)血试验]
  en: [FOBT, FOB, guaiac, haemoccult, stool occult blood]
  local: [隐血, 潜血, occult blood, OB, blood]
  specimen: stool
  test: faecal_occult_blood
  qualitative: true
  high: [faecal_occult_blood_positive]
stool_white_cells:
  name: {zh: 粪便白细胞, en: Faecal leukocytes}
  local: [白细胞, 脓细胞, 脓球, WBC, leukocyte, white (blood|) cell, pus cell]
  specimen: stool
  test: stool_routine
  qualitative: true
  unit: /HP
  possible: [0, 1000]
  ranges: [{ages: [0, 150], high: 3}]
  high: [faecal_leukocytes]
stool_red_cells:
  name: {zh: 粪便红细胞, en: Faecal red cells}
  local: [红细胞, RBC, red (blood|) cell]
  specimen: stool
  test: stool_routine
  qualitative: true
  unit: /HP
  possible: [0, 1000]
  ranges: [{ages: [0, 150], high: 1}]
  high: [faecal_red_cells]
rotavirus:
  name: {zh: 轮状病毒, en: Rotavirus}
  specimen: stool
  test: stool_routine
  qualitative: true
  high: [rotavirus_positive]
calprotectin:
  name: {zh: 钙卫蛋白, en: Calprotectin}
  specimen: stool
  qualitative: true
  unit: μg/g
  possible: [0, 50000]
  ranges: [{ages: [4, 150], high: 100}]
  high: [raised_calprotectin]
c_difficile:
  name: {zh: 艰难梭菌, en: Clostridioides difficile}
  zh: [难辨梭(状芽孢杆|)菌]
  en: [C. diff, C diff, C. difficile, Clostridium difficile]
  specimen: stool
  qualitative: true
  high: [c_difficile_positive]
csf_pressure:
  name: {zh: 脑脊液压力, en: CSF opening pressure}
  en: [opening pressure]
  local: [压力, 初压, 颅压, pressure]
  specimen: csf
  test: lumbar_puncture
  unit: mmH2O
  units: {cmH2O: 10, kPa: 102}
  implied: {en: [mmH2O, cmH2O]}
  possible: [0, 900]
  likely: [41, 600]
  ranges: [{ages: [1, 150], low: 60, high: 200}]
  low: [csf_low_pressure]
  high: [csf_raised_pressure]
csf_white_cells:
  name: {zh: 脑脊液白细胞, en: CSF white cells}
  local: [白细胞, 细胞(总|)数, 有核细胞, WBC, white (blood|) cell, leukocyte, cell count]
  specimen: csf
  test: lumbar_puncture
  unit: 10^6/L
  units: {10^9/L: 1000}
  possible: [0, 100000]
  ranges: [{ages: [0, 0.08], high: 20}, {ages: [0.08, 150], high: 8}]
  high: [csf_pleocytosis]
  grades: {csf_marked_pleocytosis: {at_least: 1000}}
csf_neutrophils:
  name: {zh: 脑脊液多核细胞比例, en: CSF neutrophils}
  local: [(多核|多个核|多形核|中性粒)细胞, 多核, 中性, neutrophil, segmented neutrophil, polymorph, PMN, "N"]
  specimen: csf
  test: lumbar_puncture
  unit: "%"
  units: {fraction: 100}
  implied: {zh: ["%", fraction]}
  possible: [0, 100]
  likely: [1, 100]
  ranges: [{ages: [0, 150], high: 50}]
  high: [csf_neutrophilic]
csf_lymphocytes:
  name: {zh: 脑脊液单个核细胞比例, en: CSF lymphocytes}
  local: [(单核|单个核|淋巴)细胞, 单核, lymphocyte, mononuclear cell, L]
  specimen: csf
  test: lumbar_puncture
  unit: "%"
  units: {fraction: 100}
  implied: {zh: ["%", fraction]}
  possible: [0, 100]
  likely: [1, 100]
  ranges: [{ages: [0, 150], high: 70}]
  high: [csf_lymphocytic]
  denies: []
csf_red_cells:
  name: {zh: 脑脊液红细胞, en: CSF red cells}
  local: [红细胞, RBC, red (blood|) cell, erythrocyte]
  specimen: csf
  test: lumbar_puncture
  unit: 10^6/L
  units: {10^9/L: 1000}
  ranges: [{ages: [0, 150], high: 5}]
  high: [csf_bloody]
  grades: {csf_bloody: {at_least: 1000}}
csf_protein:
  name: {zh: 脑脊液蛋白, en: CSF protein}
  local: [蛋白, 蛋白质, 总蛋白, 潘氏试验, protein, total protein, PRO]
  specimen: csf
  test: lumbar_puncture
  qualitative: true
  unit: g/L
  implied: {en: [g/L, mg/dL], zh: [g/L, mg/L]}
  possible: [0, 60]
  likely: [0.1, 12]
  ranges: [{ages: [0, 0.08], high: 1.2}, {ages: [0.08, 150], low: 0.15, high: 0.45}]
  high: [csf_raised_protein]
csf_glucose:
  name: {zh: 脑脊液葡萄糖, en: CSF glucose}
  local: [葡萄糖, 糖, glucose, GLU, sugar]
  specimen: csf
  test: lumbar_puncture
  unit: mmol/L
  units: {mg/dL: 0.0555}
  implied: {en: [mmol/L, mg/dL]}
  possible: [0, 40]
  likely: [0.3, 9]
  ranges: [{ages: [0.08, 150], low: 2.5, high: 4.5}]
  low: [csf_low_glucose]
csf_chloride:
  name: {zh: 脑脊液氯化物, en: CSF chloride}
  local: [氯化物, 氯, chloride, Cl]
  specimen: csf
  test: lumbar_puncture
  unit: mmol/L
  units: {mEq/L: 1}
  possible: [60, 180]
  ranges: [{low: 120, high: 132}, {ages: [0.08, 18], low: 111, high: 127}]
  low: [csf_low_chloride]
